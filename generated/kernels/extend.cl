// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_94f06f75b087264b7dc3eae8(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n10,
    int n13,
    int n14,
    int n17,
    __global float* restrict a0,
    int n20
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v8 = v5 + (-1);
    int v9 = max(v8, -v8);
    int v11 = - v9 + n10;
    int v12 = max(v11, -v11);
    int v15 = v7 + n14;
    int v16 = max(v15, -v15);
    int v18 = - v12 * n13 + v16 + n17;
    float v19 = a1[v18];
    int v21 = v5 * n20 + v7;
    a0[v21] = v19;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_901805ea9f4eadaa4b8490ea(
    int n1,
    int n4,
    int n6,
    int n10,
    int n13,
    int n17,
    int n20,
    int n21,
    __global const float* restrict a1,
    int n27,
    __global float* restrict a0,
    int n31
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v11 = i9 + (-1);
        int v12 = max(v11, -v11);
        int v14 = - v12 + n13;
        int v15 = max(v14, -v14);
        int v16 = v5 + v15;
        int v18 = v16 == n17;
        for (int i19 = 0; i19 < n20; i19 += 1) {
            int v22 = i19 + n21;
            int v23 = max(v22, -v22);
            int v24 = v7 - v23;
            int v25 = v24 == 0;
            int v26 = v25 & v18;
            int v28 = i9 * n27 + i19;
            float v29 = a1[v28];
            float v30 = v26 ? v29 : 0.0f;
            acc8 = acc8 + v30;
        }
    }
    int v32 = v5 * n31 + v7;
    a0[v32] = acc8;
}

// Check 2, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_a0e69444a86265f09925e29b(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    int n9,
    int n12,
    __global float* restrict a0,
    int n16
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v10 = v7 + n9;
    int v11 = max(v10, 0);
    int v13 = min(v11, n12);
    int v14 = v5 * n8 + v13;
    float v15 = a1[v14];
    int v17 = v5 * n16 + v7;
    a0[v17] = v15;
}

// Check 2, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_67f721d1a1f8e7247dd48f0a(
    int n1,
    int n4,
    int n6,
    int n10,
    int n11,
    int n12,
    int n15,
    __global const float* restrict a1,
    int n19,
    int n20,
    int n22,
    int n25,
    __global float* restrict a0,
    int n30
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v13 = v7 * n11 + i9 + n12;
        int v14 = max(v13, 0);
        int v16 = min(v14, n15);
        int v17 = v7 - v16;
        int v18 = v17 == 0;
        int v21 = v5 * n19 + v7 * n20 + i9 + (-1);
        int v23 = v7 * n22 + i9;
        int v24 = v23 >= 1;
        int v26 = v23 < n25;
        int v27 = v24 & v26;
        float v28 = v27 ? a1[v21] : (float)0;
        float v29 = v18 ? v28 : 0.0f;
        acc8 = acc8 + v29;
    }
    int v31 = v5 * n30 + v7;
    a0[v31] = acc8;
}

// Check 3, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_cb124163608cb382c7892b65(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n12,
    int n14,
    int n16,
    int n17,
    int n19,
    __global float* restrict a0,
    int n23,
    int n24
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v13 = v9 + n12;
    int v15 = (int)((uint)v13 % (uint)n14);
    int v18 = v11 + n17;
    int v20 = (int)((uint)v18 % (uint)n19);
    int v21 = v15 * n16 + v20;
    float v22 = a1[v21];
    int v25 = v5 * n23 + v9 * n24 + v11;
    a0[v25] = v22;
}

// Check 3, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_a9baa7d8722761117412ee60(
    int n1,
    int n4,
    int n6,
    int n10,
    int n12,
    int n13,
    int n15,
    int n20,
    int n21,
    int n23,
    __global const float* restrict a1,
    int n28,
    int n29,
    __global float* restrict a0,
    int n33
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        for (int i11 = 0; i11 < n12; i11 += 1) {
            int v14 = i11 + n13;
            int v16 = (int)((uint)v14 % (uint)n15);
            int v17 = v5 - v16;
            int v18 = v17 == 0;
            for (int i19 = 0; i19 < n20; i19 += 1) {
                int v22 = i19 + n21;
                int v24 = (int)((uint)v22 % (uint)n23);
                int v25 = v7 - v24;
                int v26 = v25 == 0;
                int v27 = v18 & v26;
                int v30 = i9 * n28 + i11 * n29 + i19;
                float v31 = a1[v30];
                float v32 = v27 ? v31 : 0.0f;
                acc8 = acc8 + v32;
            }
        }
    }
    int v34 = v5 * n33 + v7;
    a0[v34] = acc8;
}
