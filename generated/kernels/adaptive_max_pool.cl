// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_e4904facfd8af709fd1cde18(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    int n16,
    int n18,
    int n20,
    int n23,
    int n24,
    int n27,
    int n30,
    int n31,
    int n35,
    __global const float* restrict a3,
    int n38,
    int n39,
    int n40,
    int n45,
    int n48,
    int n51,
    int n53,
    int n56,
    int n59,
    int n60,
    int n61,
    int n65,
    int n66,
    __global uchar* restrict a0,
    int n69,
    int n70,
    __global float* restrict a1,
    __global long* restrict a2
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
    int v15 = v9 * n14;
    int v17 = (int)((uint)v15 / (uint)n16);
    int v19 = v11 * n18;
    int v21 = (int)((uint)v19 / (uint)n20);
    for (int i22 = 0; i22 < n23; i22 += 1) {
        int v25 = i22 < n24;
        int v26 = i22 + v17;
        int v28 = v26 < n27;
        for (int i29 = 0; i29 < n30; i29 += 1) {
            int v32 = i29 < n31;
            int v33 = v25 & v32;
            int v34 = i29 + v21;
            int v36 = v34 < n35;
            int v37 = v28 & v36;
            int v41 = v5 * n38 + i22 * n39 + v17 * n40 + i29 + v21;
            float v42 = v37 ? a3[v41] : (float)0;
            float v43 = v37 ? v42 : ((float)-INFINITY);
            float v44 = v33 ? v43 : ((float)-INFINITY);
            int v46 = i22 * n45 + i29;
            int v47 = (!(acc12 >= v44)) & (acc12 == acc12);
            acc12 = v47 ? v44 : acc12;
            acc13 = v47 ? v46 : acc13;
        }
    }
    int v49 = (int)((uint)acc13 / (uint)n48);
    int v50 = v49 + v17;
    int v52 = v50 < n51;
    int v54 = (int)((uint)acc13 % (uint)n53);
    int v55 = v21 + v54;
    int v57 = v55 < n56;
    int v58 = v52 & v57;
    int v62 = v5 * n59 + v49 * n60 + v17 * n61 + v21 + v54;
    float v63 = v58 ? a3[v62] : (float)0;
    float v64 = v58 ? v63 : ((float)-INFINITY);
    int v67 = v49 * n65 + v17 * n66 + v21 + v54;
    uchar v68 = (uchar)acc13;
    int v71 = v5 * n69 + v9 * n70 + v11;
    a0[v71] = v68;
    a1[v71] = v64;
    long v72 = (long)v67;
    a2[v71] = v72;
}

// Check 1, backward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_2b2dfa10a914f3b30a376fd1(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    int n15,
    int n17,
    int n20,
    __global const uchar* restrict a1,
    int n21,
    int n22,
    int n25,
    int n29,
    int n31,
    int n33,
    __global const float* restrict a2,
    __global float* restrict a0,
    int n40,
    int n41
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v16 = i13 * n15;
        int v18 = (int)((uint)v16 / (uint)n17);
        for (int i19 = 0; i19 < n20; i19 += 1) {
            int v23 = v5 * n21 + i13 * n22 + i19;
            int v24 = (int)(a1[v23]);
            int v26 = (int)((uint)v24 / (uint)n25);
            int v27 = v9 - v18 - v26;
            int v28 = v27 == 0;
            int v30 = (int)((uint)v24 % (uint)n29);
            int v32 = i19 * n31;
            int v34 = (int)((uint)v32 / (uint)n33);
            int v35 = v11 - v30 - v34;
            int v36 = v35 == 0;
            int v37 = v28 & v36;
            float v38 = a2[v23];
            float v39 = v37 ? v38 : 0.0f;
            acc12 = acc12 + v39;
        }
    }
    int v42 = v5 * n40 + v9 * n41 + v11;
    a0[v42] = acc12;
}
