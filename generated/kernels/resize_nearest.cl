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
__kernel __attribute__((vec_type_hint(float4))) void portable_ef82fb293e36f8cd30a7c242(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    int n15,
    int n17,
    int n22,
    int n27,
    __global const float* restrict a1,
    int n28,
    int n29,
    int n30,
    __global float* restrict a0,
    int n34,
    int n35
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
        int v19 = v9 - v18;
        int v20 = v19 == 0;
        for (int i21 = 0; i21 < n22; i21 += 1) {
            int v23 = v11 - i21;
            int v24 = v23 == 0;
            int v25 = v24 & v20;
            for (int i26 = 0; i26 < n27; i26 += 1) {
                int v31 = v5 * n28 + i13 * n29 + i21 * n30 + i26;
                float v32 = a1[v31];
                float v33 = v25 ? v32 : 0.0f;
                acc12 = acc12 + v33;
            }
        }
    }
    int v36 = v5 * n34 + v9 * n35 + v11;
    a0[v36] = acc12;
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
__kernel __attribute__((vec_type_hint(float4))) void portable_c3e07a82e2b5682e0ccfeeaa(
    int n1,
    int n4,
    int n6,
    int n10,
    int n11,
    int n13,
    __global const float* restrict a1,
    int n17,
    __global float* restrict a0,
    int n21
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = i9 * n11;
        int v14 = (int)((uint)v12 / (uint)n13);
        int v15 = v7 - v14;
        int v16 = v15 == 1;
        int v18 = v5 * n17 + i9;
        float v19 = a1[v18];
        float v20 = v16 ? v19 : 0.0f;
        acc8 = acc8 + v20;
    }
    int v22 = v5 * n21 + v7;
    a0[v22] = acc8;
}
