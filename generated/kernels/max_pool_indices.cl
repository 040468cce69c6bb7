// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_1f94dee42e09b3b9336dfbe6(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n15,
    int n16,
    int n20,
    int n21,
    int n25,
    __global const float* restrict a1,
    int n28,
    int n29,
    int n30,
    int n31,
    int n32,
    int n36,
    int n39,
    int n40,
    int n44,
    int n45,
    int n46,
    __global long* restrict a0,
    int n52,
    int n53
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = ((float)-INFINITY);
    int acc13 = 0;
    for (int i14 = 0; i14 < n15; i14 += 1) {
        int v17 = v9 * n16 + i14;
        int v18 = v17 >= 1;
        for (int i19 = 0; i19 < n20; i19 += 1) {
            int v22 = v11 * n21 + i19;
            int v23 = v22 >= 1;
            int v24 = v18 & v23;
            int v26 = v22 < n25;
            int v27 = v24 & v26;
            int v33 = v5 * n28 + v9 * n29 + i14 * n30 + v11 * n31 + i19 + n32;
            float v34 = v27 ? a1[v33] : (float)0;
            float v35 = v27 ? v34 : ((float)-INFINITY);
            int v37 = i14 * n36 + i19;
            int v38 = (!(acc12 >= v35)) & (acc12 == acc12);
            acc12 = v38 ? v35 : acc12;
            acc13 = v38 ? v37 : acc13;
        }
    }
    int v41 = (int)((uint)acc13 / (uint)n40);
    int v42 = v9 * n39 + v41 + (-1);
    int v43 = max(v42, 0);
    int v47 = (int)((uint)acc13 % (uint)n46);
    int v48 = v11 * n45 + v47 + (-1);
    int v49 = max(v48, 0);
    int v50 = v43 * n44 + v49;
    long v51 = (long)v50;
    int v54 = v5 * n52 + v9 * n53 + v11;
    a0[v54] = v51;
}

// Check 2, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_fdb8f1484e9a3a2baab7baed(
    int n1,
    int n4,
    int n6,
    int n11,
    int n12,
    int n14,
    __global const float* restrict a1,
    int n16,
    int n17,
    int n22,
    __global long* restrict a0,
    int n25
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = ((float)-INFINITY);
    int acc9 = 0;
    for (int i10 = 0; i10 < n11; i10 += 1) {
        int v13 = v7 * n12 + i10;
        int v15 = v13 < n14;
        int v18 = v5 * n16 + v7 * n17 + i10;
        float v19 = v15 ? a1[v18] : (float)0;
        float v20 = v15 ? v19 : ((float)-INFINITY);
        int v21 = (!(acc8 >= v20)) & (acc8 == acc8);
        acc8 = v21 ? v20 : acc8;
        acc9 = v21 ? i10 : acc9;
    }
    int v23 = v7 * n22 + acc9;
    long v24 = (long)v23;
    int v26 = v5 * n25 + v7;
    a0[v26] = v24;
}
