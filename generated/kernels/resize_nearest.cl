// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_e2b4c3e80e6f9bd7590dea74(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    __global const float* restrict a1,
    int n16,
    int n17,
    int n19,
    int n21,
    __global float* restrict a0,
    int n24,
    int n25,
    int n26
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 / (uint)n10);
    int v13 = (int)((uint)v11 % (uint)n12);
    int v15 = (int)((uint)i3 % (uint)n14);
    int v18 = v9 * n17;
    int v20 = (int)((uint)v18 / (uint)n19);
    int v22 = v5 * n16 + v20 * n21 + v13;
    float v23 = a1[v22];
    int v27 = v5 * n24 + v9 * n25 + v13 * n26 + v15;
    a0[v27] = v23;
}

// Check 1, backward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_57d85f1996ac09438ecf6eec(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n13,
    int n15,
    int n18,
    int n19,
    int n20,
    int n22,
    int n27,
    int n30,
    __global const float* restrict a1,
    int n31,
    int n32,
    int n33,
    int n34,
    __global float* restrict a0,
    int n38,
    int n39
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
    int v14 = v9 * n13;
    int v16 = (int)((uint)v14 / (uint)n15);
    for (int i17 = 0; i17 < n18; i17 += 1) {
        int v21 = i17 * n19 + v16 * n20;
        int v23 = (int)((uint)v21 / (uint)n22);
        int v24 = v9 - v23;
        int v25 = v24 == 0;
        int v26 = i17 + v16;
        int v28 = v26 < n27;
        for (int i29 = 0; i29 < n30; i29 += 1) {
            int v35 = v5 * n31 + i17 * n32 + v16 * n33 + v11 * n34 + i29;
            float v36 = v28 ? a1[v35] : (float)0;
            float v37 = v25 ? v36 : 0.0f;
            acc12 = acc12 + v37;
        }
    }
    int v40 = v5 * n38 + v9 * n39 + v11;
    a0[v40] = acc12;
}

// Check 2, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_4c4f351f6aa784d67096f096(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    int n9,
    int n11,
    __global float* restrict a0,
    int n15
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v10 = v7 * n9;
    int v12 = (int)((uint)v10 / (uint)n11);
    int v13 = v5 * n8 + v12 + 1;
    float v14 = a1[v13];
    int v16 = v5 * n15 + v7;
    a0[v16] = v14;
}

// Check 2, backward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_2cd53375bf552ee3cacdc333(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    __global const float* restrict a1,
    int n18,
    __global float* restrict a0,
    int n22
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v7 * n8;
    int v11 = (int)((uint)v9 / (uint)n10);
    int v13 = v11 * n12;
    int v15 = (int)((uint)v13 / (uint)n14);
    int v16 = v7 - v15;
    int v17 = v16 == 1;
    int v19 = v5 * n18 + v11;
    float v20 = a1[v19];
    float v21 = v17 ? v20 : 0.0f;
    int v23 = v5 * n22 + v7;
    a0[v23] = v21;
}
